"""The solvers of `LinearSVC`. `design_matrix` prepares the data and selects among them."""
