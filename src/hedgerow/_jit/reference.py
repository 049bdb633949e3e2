"""References: named tuples that kernels pass to each other as one pointer.

Numba passes a tuple as all the scalars in it, at every call and even if the callee is inlined. For
a workspace of thirty arrays, that is most of the code to compile, and each call copies it again.
"""

from hashlib import sha256
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, intrinsic, lower_getattr_generic, models, register_model


class ReferenceType(types.Type):
    """The address of a named tuple, whose fields are read as attributes."""

    def __init__(self, tuple_type: Any) -> None:
        self.tuple_type = tuple_type
        # The name becomes part of every callee's symbol, so it must be unique and should be short.
        digest = sha256(repr((tuple_type.fields, str(tuple_type))).encode()).hexdigest()
        super().__init__(f"Reference({digest[:16]})")


register_model(ReferenceType)(models.OpaqueModel)


def _get_struct_type(context: Any, tuple_type: Any) -> Any:
    return ir.LiteralStructType([context.get_value_type(member) for member in tuple_type])


@intrinsic
def make_reference(_: Any, fields: Any) -> Any:
    """Return a reference to a copy of a named tuple on the stack, or None for None.

    Requires that the caller is an entry kernel, and that the call is not in a loop. The copy then
    never changes, which lets the compiler move reads of its fields out of loops.
    """
    if isinstance(fields, types.NoneType):
        return fields(fields), lambda context, *_: context.get_dummy_value()

    def codegen(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        members = cgutils.unpack_tuple(builder, args[0])
        struct = cgutils.alloca_once(builder, _get_struct_type(context, fields))
        for index, member in enumerate(members):
            builder.store(member, cgutils.gep_inbounds(builder, struct, 0, index))
        # An empty instruction returns the address, so that no read can move above these stores.
        barrier_type = ir.FunctionType(cgutils.voidptr_t, [cgutils.voidptr_t])
        address = builder.bitcast(struct, cgutils.voidptr_t)
        return builder.asm(barrier_type, "", "=r,0,~{memory}", [address], side_effect=True)

    return ReferenceType(fields)(fields), codegen


@infer_getattr
class _FieldTemplate(AttributeTemplate):
    key = ReferenceType

    def generic_resolve(self, reference_type: ReferenceType, name: str) -> Any:
        tuple_type = reference_type.tuple_type
        return dict(zip(tuple_type.fields, tuple_type, strict=True)).get(name)


@lower_getattr_generic(ReferenceType)
def _lower_field(context: Any, builder: Any, reference_type: Any, address: Any, name: str) -> Any:
    tuple_type = reference_type.tuple_type
    struct = builder.bitcast(address, _get_struct_type(context, tuple_type).as_pointer())
    field = builder.load(cgutils.gep_inbounds(builder, struct, 0, tuple_type.fields.index(name)))
    field.set_metadata("invariant.load", builder.module.add_metadata([]))
    return field
