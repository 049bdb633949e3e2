"""Ensembles as sequences of their fitted estimators, as in scikit-learn."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any


class EstimatorSequenceMixin:
    """Supports `len`, indexing and iteration over `estimators_`."""

    if TYPE_CHECKING:

        @property
        def estimators_(self) -> Any: ...  # noqa: D102

    def __len__(self) -> int:
        return len(self.estimators_)

    def __bool__(self) -> bool:
        return True  # `__len__` raises before `fit`

    def __getitem__(self, index: Any) -> Any:
        return self.estimators_[index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.estimators_)


def _notify_after(method: Callable[..., Any]) -> Any:
    def wrapper(self: ObservedList, *args: Any, **kwargs: Any) -> Any:
        result = method(self, *args, **kwargs)
        self.on_change(self)
        return result

    return wrapper


class ObservedList(list[Any]):
    """A list that passes itself to `on_change` after each edit. Its copies are plain lists."""

    def __init__(self, items: Iterable[Any], on_change: Callable[[list[Any]], None]) -> None:
        super().__init__(items)
        self.on_change = on_change

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return list, (list(self),)

    __setitem__ = _notify_after(list.__setitem__)
    __delitem__ = _notify_after(list.__delitem__)
    __iadd__ = _notify_after(list.__iadd__)
    append = _notify_after(list.append)
    clear = _notify_after(list.clear)
    extend = _notify_after(list.extend)
    insert = _notify_after(list.insert)
    pop = _notify_after(list.pop)
    remove = _notify_after(list.remove)
    reverse = _notify_after(list.reverse)
    sort = _notify_after(list.sort)
