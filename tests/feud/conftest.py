import pytest

from generator.systems.feud.commands import choosing
from generator.systems.feud.game import load
from generator.systems.feud.odds import forecast
from tests.feud.table import stock


@pytest.fixture(autouse=True)
def _read_the_bundled_game_once(monkeypatch):
    """Reading it is most of what a small command costs."""
    bundled = stock()
    paths = bundled.game.folders.paths
    monkeypatch.setattr(
        choosing, "load", lambda folders: bundled if folders.paths == paths else load(folders)
    )


@pytest.fixture
def no_forecast(monkeypatch):
    """For tests of many frays, where forecasting each would take a hundred times as long."""
    monkeypatch.setattr(forecast, "TURNS", 0)
