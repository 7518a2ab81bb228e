from tests.support.browser import browser, phones, server

__all__ = ["browser", "phones", "server"]
