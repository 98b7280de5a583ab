"""Telegram, by long polling. Only `client` imports aiogram, which is slow to load, and only once there is a token."""
