"""Rooms, their journals, and the processes that run them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _room_code() -> sa.Column[str]:
    return sa.Column(
        "code", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("runner", sa.Text, index=True),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "entries",
        _room_code(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "holders", _room_code(), sa.Column("device", sa.Text, primary_key=True, index=True)
    )
    op.create_table(
        "notes",
        _room_code(),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("written_at", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "runners",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
