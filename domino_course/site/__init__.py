"""The course as web pages, whose views come to life in the browser with no server but a static one."""
