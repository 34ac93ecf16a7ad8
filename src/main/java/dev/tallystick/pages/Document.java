package dev.tallystick.pages;

import dev.tallystick.http.Format;
import dev.tallystick.http.Reply;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jspecify.annotations.Nullable;

/**
 * A page of the arena's own Markdown, which is served as it is unless HTML is preferred.
 *
 * @param playPath where a person can play the game that it describes
 */
public record Document(String title, String markdown, @Nullable String playPath) {
  private static final List<Extension> TABLES = List.of(TablesExtension.create());
  private static final Parser PARSER = Parser.builder().extensions(TABLES).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(TABLES).escapeHtml(true).sanitizeUrls(true).build();

  public String html() {
    return RENDERER.render(PARSER.parse(markdown));
  }

  public Reply as(Format format) {
    return format == Format.HTML
        ? Html.page("document", this)
        : Reply.text("text/markdown", markdown);
  }
}
