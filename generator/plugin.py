"""The MkDocs plugin, through which plain `mkdocs build` and `mkdocs serve` publish a game."""

from pathlib import Path

from mkdocs.config.config_options import Type
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import CombinedEvent, event_priority

from generator.engine.progress import silent
from generator.files.faults import FaultError
from generator.files.output import claim, refuse_foreign_files
from generator.game.folders import Folders, find_game
from generator.game.options import Options
from generator.pipeline.build import prepare
from generator.pipeline.website import site_of
from generator.publish.mkdocs_plugin import SitePlugin


class MeadhallPlugin(SitePlugin):
    config_scheme = (
        ("game", Type(str, default=".")),
        ("trust_templates", Type(bool, default=False)),
        ("draft", Type(bool, default=False)),
    )

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        named = self.config["game"]
        beside = Path(config.config_file_path or ".").parent / named
        options = Options(
            trust_templates=self.config["trust_templates"], draft_if_needed=self.config["draft"]
        )
        try:
            self.folder = find_game(str(beside) if beside.exists() else named)
            # MkDocs empties its output folder, so it may hold nothing but our own.
            refuse_foreign_files(Path(config.site_dir))
            folders = Folders.open(self.folder)
            self.site = prepare(folders, options, silent, lambda *public: site_of(*public).made()).site
        except FaultError as error:
            raise PluginError(str(error)) from None
        return super().on_config(config)

    # After every other plugin has written its files.
    @event_priority(-1000)
    def _claim(self, *, config: MkDocsConfig) -> None:
        claim(Path(config.site_dir))

    on_post_build = CombinedEvent(SitePlugin.on_post_build, _claim)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object
    ) -> LiveReloadServer:
        server.watch(str(self.folder))
        return server
