package dev.tallystick;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.http.Limit;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
  private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)");

  static List<Path> pages() throws IOException {
    var pages = new ArrayList<Path>();
    for (String root : List.of("README.md", "docs", "receipts-spec", "rules")) {
      try (Stream<Path> files = Files.walk(Path.of(root), 2)) {
        files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void relativeLinksAndTheirAnchorsResolve(Path page) throws IOException {
    for (String written : found(LINK, page)) {
      URI link = URI.create(written);
      if (link.isAbsolute()) {
        continue;
      }
      Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
      assertThat(target).as("%s in %s", link, page).exists();
      if (link.getFragment() != null) {
        assertThat(found(HEADING, target).stream().map(ManualTest::anchor))
            .as("%s in %s", link, page)
            .contains(link.getFragment());
      }
    }
  }

  @Test
  void hostingListsEveryLimit() throws IOException {
    assertThat(Files.readString(Path.of("docs/hosting.md")))
        .contains(Stream.of(Limit.values()).map(limit -> "`" + limit.setting() + "`").toList());
  }

  private static List<String> found(Pattern pattern, Path page) throws IOException {
    String prose = Files.readString(page).replaceAll("(?s)```.*?```", "");
    return pattern.matcher(prose).results().map(match -> match.group(1)).toList();
  }

  /** As GitHub makes it. */
  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }
}
