"""Closures: a kernel and its leading arguments as two addresses, which any thread can call.

Numba's own function values hold addresses of one process, so a kernel that used them could not be
cached. Here the compiled code takes the address of a function in its own module.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

type Closure = tuple[int, int]  # the addresses of the function and of its arguments

_CLOSURE_TYPE = types.UniTuple(types.int64, 2)
_PARAMETER_TYPES = (types.int64,) * 3  # the address of the arguments, and the two of each call


def _get_function_type(context: Any) -> Any:
    return context.call_conv.get_function_type(types.none, _PARAMETER_TYPES)


@intrinsic
def make_closure(typing_context: Any, function: Any, arguments: Any) -> Any:
    """Return the closure ``lambda i, j: function(*arguments, i, j)``, for integers i and j.

    The tuple `arguments` is copied to the stack, so the closure is valid until the caller returns
    or makes this call again. `function` must be a kernel's name, and not a variable.
    """
    callee_types = *map(types.unliteral, arguments), types.int64, types.int64
    callee_signature = function.get_call_type(typing_context, callee_types, {})
    tuple_type = types.BaseTuple.from_types(callee_signature.args[:-2])

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        storage = cgutils.alloca_once_value(builder, args[1])
        module = builder.module
        wrapper = ir.Function(
            module, _get_function_type(context), module.get_unique_name("closure")
        )
        wrapper.linkage = "internal"
        body = ir.IRBuilder(wrapper.append_basic_block())
        address, *indices = context.call_conv.get_arguments(wrapper)
        members = cgutils.unpack_tuple(body, body.load(body.inttoptr(address, storage.type)))
        context.get_function(function, callee_signature)(body, [*members, *indices])
        context.call_conv.return_native_none(body)
        addresses = [builder.ptrtoint(pointer, address.type) for pointer in (wrapper, storage)]
        return context.make_tuple(builder, _CLOSURE_TYPE, addresses)

    return _CLOSURE_TYPE(function, tuple_type), codegen


@intrinsic
def call_closure(_: Any, closure: Any, i: Any, j: Any) -> Any:
    """Call a closure of `make_closure` with two integers."""

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> None:
        function_address, arguments_address = cgutils.unpack_tuple(builder, args[0])
        function = builder.inttoptr(function_address, _get_function_type(context).as_pointer())
        status, _ = context.call_conv.call_function(
            builder, function, types.none, _PARAMETER_TYPES, [arguments_address, *args[1:]]
        )
        with cgutils.if_unlikely(builder, status.is_error):  # only if bounds are checked
            context.call_conv.return_status_propagate(builder, status)

    return types.void(_CLOSURE_TYPE, types.int64, types.int64), codegen
