"""The compiled stages of binning, growing and predicting. `state` defines their terms."""
