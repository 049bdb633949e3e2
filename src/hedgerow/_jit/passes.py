"""Numba's compiler pipeline, without the passes that kernels don't need.

Kernels own no memory, raise nothing, and have no closures, generators, containers or array
expressions. So there are no references to count or to prune, and few passes have anything to do.
"""

import gc
from copy import copy
from functools import cache
from types import SimpleNamespace
from typing import Any

from llvmlite import binding as llvm
from numba.core import typed_passes as typed
from numba.core import untyped_passes as untyped
from numba.core.cgutils import normalize_ir_text
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import CompilerBase
from numba.core.compiler_machinery import PassManager

PASSES = (
    untyped.TranslateByteCode,
    untyped.FixupArgs,
    untyped.IRProcessing,
    untyped.DeadBranchPrune,  # of `if argument is None`
    untyped.GenericRewrites,  # constant indices in tuples
    untyped.ReconstructSSA,
    typed.NopythonTypeInference,
    typed.PreLowerStripPhis,
    typed.NativeLowering,
    typed.NoPythonBackend,
)


class _KernelLibrary(JITCodeLibrary):
    """A kernel's code, optimized once, after its internal kernels are linked in."""

    def add_ir_module(self, ir_module: Any) -> None:
        # Numba verifies each module here. The linked module is verified anyway.
        self._final_module.link_in(llvm.parse_assembly(normalize_ir_text(str(ir_module))))

    def finalize(self) -> None:
        *callees, _ = _sort_callees_first(self, {})
        # The linker drops a function that nothing calls yet, so callers must come first.
        self._linking_libraries = callees[::-1]
        super().finalize()

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.name.startswith("_ZN7cpython"):  # it only unpacks the arguments
                function.add_function_attribute("noinline")
                function.add_function_attribute("optnone")
        builder = self._codegen._pass_builder()
        builder.getModulePassManager().run(self._final_module, builder)


class _InternalKernelLibrary(_KernelLibrary):
    """An internal kernel's code, left unoptimized and without that of its callees."""

    codegen = SimpleNamespace(set_env=lambda name, env: None)  # there is no machine code to bind

    def finalize(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage == llvm.Linkage.external:
                function.linkage = "linkonce_odr"  # may be dropped once it has been inlined
        self._shared_module = self._final_module
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 1  # never called, as only compiled code calls an internal kernel


def _sort_callees_first(library: Any, visited: dict[Any, None]) -> dict[Any, None]:
    """Add `library` to the ordered set `visited`, after the libraries that it depends on."""
    if library not in visited:
        if isinstance(library, _KernelLibrary):  # Numba's own contain their callees
            for callee in library._linking_libraries:
                _sort_callees_first(callee, visited)
        visited[library] = None
    return visited


@cache
def _memoize_typing_context(typing: Any) -> Any:
    """Return a copy of Numba's typing context that resolves each call signature once."""
    context = copy(typing)
    signatures = {}

    def resolve_function_type(function: Any, args: Any, keywords: Any) -> Any:
        key = function, tuple(args), tuple(dict(keywords).items())
        if key not in signatures:
            signatures[key] = typing.resolve_function_type(function, args, keywords)
        return signatures[key]

    context.resolve_function_type = resolve_function_type
    return context


@cache
def _memoize_abi_sizes(target: Any) -> Any:
    """Return a copy of Numba's target context that queries LLVM once for each type's size."""
    context = copy(target)
    context.get_abi_sizeof = cache(target.get_abi_sizeof)
    return context


class KernelCompiler(CompilerBase):
    """Compiles a function that Python calls."""

    library_type: Any = _KernelLibrary

    def __init__(self, typing: Any, target: Any, _: Any, *args: Any) -> None:
        library = self.library_type(target.codegen(), "kernel")
        library.enable_object_caching()
        super().__init__(typing, _memoize_abi_sizes(target), library, *args)
        self.state.typingctx = _memoize_typing_context(typing)

    def compile_extra(self, function: Any) -> Any:
        """Compile with garbage collection disabled, as it would take a tenth of the time."""
        was_gc_enabled = gc.isenabled()
        gc.disable()
        try:
            return super().compile_extra(function)
        finally:
            if was_gc_enabled:
                gc.enable()

    def define_pipelines(self) -> list[PassManager]:
        """Return the one pipeline."""
        manager = PassManager("kernel")
        for compiler_pass in PASSES:
            manager.add_pass(compiler_pass)
        manager.finalize()
        return [manager]


class InternalKernelCompiler(KernelCompiler):
    """Compiles a function that only kernels call."""

    library_type = _InternalKernelLibrary
