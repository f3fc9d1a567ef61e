"""`rummi serve`: run the game."""

from __future__ import annotations

from typing import Annotated

import typer

from rummi.cli.database import DatabaseOption


def command(
    host: Annotated[
        str | None,
        typer.Option(
            envvar="RUMMI_HOST",
            metavar="ADDRESS",
            help="Where to listen. By default only this computer can connect.",
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            envvar="RUMMI_PORT",
            min=0,
            max=65535,
            metavar="PORT",
            help="By default 8613, or the next free one.",
        ),
    ] = None,
    lan: Annotated[
        bool,
        typer.Option(
            "--lan", envvar="RUMMI_LAN", help="Let phones on your network join, by a QR code."
        ),
    ] = False,
    database: DatabaseOption = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="RUMMI_NO_BROWSER", help="Open no browser.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="RUMMI_PUBLIC_URL", metavar="URL", help="The address for links and QR codes."
        ),
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="RUMMI_TRUSTED_PROXIES",
            metavar="ADDRESSES",
            help="Whose X-Forwarded headers to believe, parted by commas.",
        ),
    ] = "127.0.0.1,::1",
    keep_days: Annotated[
        int | None,
        typer.Option(
            envvar="RUMMI_KEEP_DAYS",
            min=1,
            max=36_500,
            metavar="DAYS",
            help="Delete finished matches after this long. By default they are kept.",
        ),
    ] = None,
    keep_abandoned_days: Annotated[
        int | None,
        typer.Option(
            envvar="RUMMI_KEEP_ABANDONED_DAYS",
            min=1,
            max=36_500,
            metavar="DAYS",
            help="Delete unfinished matches and score sheets that nobody opened for this long.",
        ),
    ] = None,
    metrics: Annotated[
        bool,
        typer.Option(
            "--metrics", envvar="RUMMI_METRICS", help="Offer Prometheus metrics at /metrics."
        ),
    ] = False,
    push_hosts: Annotated[
        str,
        typer.Option(
            envvar="RUMMI_PUSH_HOSTS",
            metavar="HOSTS",
            help="Push services to allow besides the browsers' own, parted by commas.",
        ),
    ] = "",
    scale_limits: Annotated[
        float,
        typer.Option(
            envvar="RUMMI_SCALE_LIMITS",
            metavar="FACTOR",
            help="Multiply what one address may ask for. 1 is enough for a class of 120.",
        ),
    ] = 1,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="NAME=module:Class",
            help="Offer your own bot among the opponents. Repeat it for more.",
        ),
    ] = None,
) -> None:
    """Start the game and open it in a browser."""
    from rummi.cli.guests import start_guests
    from rummi.cli.welcome import open_browser, welcome
    from rummi.server.process import network
    from rummi.server.process.logs import log_to_standard_error
    from rummi.server.process.runner import Server, serve
    from rummi.server.settings import (
        Settings,
        read_proxies,
        read_public_url,
        read_push_hosts,
        scaled_limits,
    )
    from rummi.server.store.engine import describe
    from rummi.server.store.migrate import open_database

    log_to_standard_error()
    public_url = read_public_url(public_url) if public_url else None
    origins = read_push_hosts(push_hosts)
    proxies, limits = read_proxies(trusted_proxies), scaled_limits(scale_limits)
    own_bots = start_guests(bots or ())
    with network.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        engine = open_database(database)
        own_url = network.own_url(listener)
        lan_url = network.lan_url(listener) if lan else None

        def on_ready() -> None:
            welcome(own_url, public_url or lan_url, describe(engine.url), lan)
            if not no_browser:
                open_browser(public_url or own_url)

        settings = Settings(
            public_url=public_url,
            lan_url=lan_url,
            trusted_proxies=proxies,
            keep_days=keep_days,
            keep_abandoned_days=keep_abandoned_days,
            metrics=metrics,
            limits=limits,
            push_hosts=origins,
            own_bots=own_bots,
        )
        serve(Server(engine, settings, on_ready), listener)
