package dev.tallystick.http;

import java.util.Locale;
import org.eclipse.jetty.http.QuotedQualityCSV;
import org.jspecify.annotations.Nullable;

/** The forms that a reply can take. */
public enum Format {
  JSON,
  TEXT,
  HTML;

  /** The one that an Accept header ranks highest, or the fallback where it leaves that open. */
  static Format preferred(@Nullable String accept, Format fallback) {
    if (accept == null) {
      return fallback;
    }
    var ranked = new QuotedQualityCSV(QuotedQualityCSV.MOST_SPECIFIC_MIME_ORDERING);
    try {
      ranked.addValue(accept);
    } catch (IllegalArgumentException malformed) {
      return fallback;
    }
    for (String range : ranked) {
      Format format =
          switch (range.replaceFirst(";.*", "").strip().toLowerCase(Locale.ROOT)) {
            case "application/json" -> JSON;
            case "text/html", "application/xhtml+xml" -> HTML;
            case "text/plain", "text/markdown", "text/*" -> TEXT;
            case "*/*" -> fallback;
            default -> null;
          };
      if (format != null) {
        return format;
      }
    }
    return fallback;
  }
}
