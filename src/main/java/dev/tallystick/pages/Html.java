package dev.tallystick.pages;

import dev.tallystick.http.Format;
import dev.tallystick.http.Reply;
import dev.tallystick.http.Routes;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;

/** Renders the precompiled templates, which escape whatever they are given. */
public final class Html {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
  private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

  private Html() {}

  static Reply page(String template, Object model) {
    return Reply.text("text/html", render(template, model))
        .header("Content-Security-Policy", POLICY);
  }

  static String render(String template, Object model) {
    var html = new StringOutput();
    ENGINE.render(template + ".jte", model, html);
    return html.toString();
  }

  /** Routes whose refusals a browser is shown as a page. Any other client gets the native error. */
  public static Routes explained(Routes routes) {
    return routes.explainedBy(
        (call, refusal) ->
            call.prefers(Format.JSON) == Format.HTML
                ? page("refused", refusal).status(refusal.kind().status())
                : Reply.error(refusal));
  }
}
