"""Browsers that belong to one person, and the codes that link them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "browsers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, nullable=False, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("linked_at", sa.Double, nullable=False),
    )
    op.create_table(
        "link_codes",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("code_hash", sa.Text, nullable=False, index=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
