"""Profiles and results. Matches that are finished already are only listed here, to be counted
while the server runs: that takes a replay of each, and the rules of the release that does it."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "results",
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("person", sa.Text, nullable=False, index=True),
        sa.Column("code", sa.Text, sa.ForeignKey("rooms.code", ondelete="SET NULL"), index=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "uncounted",
        sa.Column(
            "code", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
        ),
    )
    op.execute("INSERT INTO uncounted (code) SELECT code FROM rooms WHERE status = 'finished'")
