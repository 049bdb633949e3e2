"""The kernel decorator, its cache, and the primitives that kernels are written in."""
