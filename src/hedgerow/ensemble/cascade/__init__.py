"""Attentional cascades of boosted stages."""
