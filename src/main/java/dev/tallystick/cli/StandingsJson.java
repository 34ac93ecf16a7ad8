package dev.tallystick.cli;

import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.tallystick.league.Progress;
import dev.tallystick.signing.Json;
import dev.tallystick.standings.Profile;
import dev.tallystick.standings.Tables;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The views as the native API gives them. */
record StandingsJson(PrintWriter out, List<Progress.OfPlayer> league) implements StandingsPrinter {
  @Override
  public void leaderboards(List<Tables.Table> tables) throws IOException {
    print("leaderboards", tables);
  }

  @Override
  public void profiles(List<Profile> profiles) throws IOException {
    print("profiles", profiles);
  }

  private void print(String member, List<?> view) throws IOException {
    Json.mapper()
        .writerWithDefaultPrettyPrinter()
        .with(new Terminal.JsonEscapes())
        .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
        .writeValue(out, new TreeMap<>(Map.of(member, view, "league", league)));
    out.println();
  }
}
