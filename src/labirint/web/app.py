"""The web application: every route module, the page, and the server's background work."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module
from importlib.metadata import version
from pkgutil import iter_modules

from fastapi import FastAPI

from labirint.hosting.lifetime import running
from labirint.hosting.results import keep_settling
from labirint.hosting.tasks import in_background
from labirint.web import routes
from labirint.web.answers import Refusal, keep_only_models
from labirint.web.files import serve_files
from labirint.web.guard import Guard, Observer
from labirint.web.refusals import answer_errors
from labirint.web.routes import orders
from labirint.web.visit import Site


def create_app(site: Site, observe: Observer | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        if site.telegram:
            site.hosting.hold_deadlines()
        async with running(site.hosting), AsyncExitStack() as extras:
            await extras.enter_async_context(in_background(keep_settling(site.hosting)))
            if site.telegram:
                await extras.enter_async_context(
                    in_background(site.telegram.run(site.hosting, site.limits.spend))
                )
            yield

    app = FastAPI(
        title="labirint",
        version=version("labirint"),
        lifespan=lifespan,
        # Those pages load scripts from other sites.
        docs_url=None,
        redoc_url=None,
        # Or it looks for OpenTelemetry's providers on every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses={status: {"model": Refusal, "description": "Refused"} for status in ("4XX", 503)},
    )
    app.state.site = site
    app.router.routes.insert(0, orders.shortcut)
    for module in iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router)
    serve_files(app)
    answer_errors(app)
    app.add_middleware(Guard, observe=observe)
    _declare_token(app)
    return app


def _declare_token(app: FastAPI) -> None:
    describe = app.openapi

    def with_token() -> dict[str, object]:
        description = describe()
        description["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        keep_only_models(description)
        return description

    app.openapi = with_token  # type: ignore[method-assign]  # FastAPI's own way to extend the description
