"""AdaBoost on any weak learner."""
