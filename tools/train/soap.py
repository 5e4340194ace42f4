"""SOAP (Vyas and others, 2024): Adam, run along the principal axes of the recent slopes.

The features overlap heavily, so plain Adam needs over twice the games for the same strength.
"""

from tools.train.compiled import Array, np

MOMENTUM, MEMORY = 0.9, 0.99
"""What is kept, at each step, of the mean slope, and of its second moments."""
STEPS_BETWEEN_AXES = 20


class Soap:
    """Turns the slopes of one array of weights into steps of about unit size."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._steps = 0
        self._mean = np.zeros(shape, np.float32)
        self._variance = np.zeros(shape, np.float32)
        self._covariances = [np.zeros((size, size), np.float32) for size in shape]
        self._axes: list[Array] = []

    def step(self, slope: Array) -> Array:
        self._steps += 1
        for dimension, covariance in enumerate(self._covariances):
            flat = np.moveaxis(slope, dimension, 0).reshape(len(covariance), -1)
            covariance *= MEMORY
            covariance += flat @ flat.T
        if not self._axes:
            self._axes = [np.linalg.eigh(each).eigenvectors[:, ::-1] for each in self._covariances]
        elif self._steps < 10 or self._steps % STEPS_BETWEEN_AXES == 0:
            self._follow_axes()
        self._mean += (1 - MOMENTUM) * (slope - self._mean)
        squares = _turned(slope, self._axes) ** 2
        self._variance += max(1 - MEMORY, 1 / self._steps) * (squares - self._variance)
        spread = np.sqrt(self._variance)
        step = _turned(self._mean, self._axes) / (spread + 1e-3 * spread.mean() + 1e-12)
        return _turned(step, [axes.T for axes in self._axes])

    def _follow_axes(self) -> None:
        """One round of power iteration, which keeps each axis paired with its variance."""
        for dimension, covariance in enumerate(self._covariances):
            axes = self._axes[dimension]
            stretched = covariance @ axes + 1e-6 * covariance.diagonal().mean() * axes
            order = np.argsort(-(axes * stretched).sum(axis=0))
            self._variance = self._variance.take(order, dimension)
            self._axes[dimension] = np.linalg.qr(stretched[:, order]).Q


def _turned(array: Array, all_axes: list[Array]) -> Array:
    """The array in other axes. Each product moves its dimension to the end."""
    turned = array
    for axes in all_axes:
        turned = turned.reshape(len(axes), -1).T @ axes
    return turned.reshape(array.shape)
