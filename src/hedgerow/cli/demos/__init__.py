"""The demos: each fits estimators to points in the plane, and draws the result."""
