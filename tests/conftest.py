import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder or the real Telegram, or depends on the machine's language."""
    monkeypatch.setenv("VOEVODA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("VOEVODA_LANG", "en")
    monkeypatch.delenv("VOEVODA_TELEGRAM_TOKEN", raising=False)
    monkeypatch.setattr("voevoda.chat.telegram.service.API", "")
    return tmp_path / "home"
