"""The compiled stages of a boosting round. `state` defines their terms."""
