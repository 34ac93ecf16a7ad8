package dev.tallystick.pages;

import dev.tallystick.http.Format;
import dev.tallystick.http.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A short page that says the same as text and as HTML, with every link written out in full. */
public record PlainPage(String title, List<PlainPage.Block> blocks) {
  /** One piece of a page. */
  public sealed interface Block {}

  /** A sentence or a few. */
  public record Paragraph(String text) implements Block {}

  /** A board or a statement, kept as it is laid out. */
  public record Verbatim(String text) implements Block {}

  /** A link with what it does. */
  public record Choice(String label, String url) implements Block {
    private static final int LONGEST_SHOWN = 1000;

    /**
     * The link's text in HTML: the URL, for a tool that drops attributes, unless it is very long.
     */
    public String shown() {
      return url.length() <= LONGEST_SHOWN ? url : "open";
    }
  }

  public static PlainPage titled(String title) {
    return new PlainPage(title, List.of());
  }

  public PlainPage say(String text) {
    return then(new Paragraph(text));
  }

  public PlainPage show(String text) {
    return then(new Verbatim(text));
  }

  public PlainPage link(String label, String url) {
    return then(new Choice(label, url));
  }

  public PlainPage links(Map<String, String> urls) {
    PlainPage page = this;
    for (Map.Entry<String, String> link : urls.entrySet()) {
      page = page.link(link.getKey(), link.getValue());
    }
    return page;
  }

  private PlainPage then(Block block) {
    return new PlainPage(title, Stream.concat(blocks.stream(), Stream.of(block)).toList());
  }

  public Reply as(Format format) {
    return format == Format.HTML ? Html.page("plain", this) : Reply.text("text/plain", text());
  }

  private String text() {
    var text = new StringBuilder(title).append('\n');
    boolean inList = false;
    for (Block block : blocks) {
      if (block instanceof Choice choice) {
        text.append(inList ? "" : "\n").append(choice.label()).append(": ").append(choice.url());
      } else if (block instanceof Paragraph paragraph) {
        text.append('\n').append(paragraph.text());
      } else if (block instanceof Verbatim verbatim) {
        text.append('\n').append(verbatim.text());
      }
      text.append('\n');
      inList = block instanceof Choice;
    }
    return text.toString();
  }
}
