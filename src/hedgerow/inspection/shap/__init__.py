"""SHAP values (Lundberg and Lee, 2017), by the columns that the user gave."""
