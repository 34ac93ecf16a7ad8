package dev.tallystick.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tallystick.game.Run;
import dev.tallystick.game.View;
import dev.tallystick.game.chess.ChessView;
import dev.tallystick.verify.Report;
import dev.tallystick.verify.Verifier;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Verification by this arena's keys. It replays only by a seed that the caller supplies. */
public final class VerifyCall {
  /**
   * A report, with a replayed receipt's frames.
   *
   * @param pictures the board as text before the first action, then after each
   * @param plies where asked for, a game of chess at the start and after each ply
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Verified(
      @JsonUnwrapped Report report,
      @Nullable View initial,
      @Nullable List<View> frames,
      @Nullable List<String> pictures,
      @Nullable List<ChessView> plies) {}

  private final Verifier verifier;

  public VerifyCall(Verifier verifier) {
    this.verifier = verifier;
  }

  public Verified verify(Input input) {
    String statement =
        input.requiredText(
            input.has("receipt") && !input.has("statement") ? "receipt" : "statement");
    Report report = verifier.withSeeds(input.texts("seeds")).verify(statement);
    Run run = report.run();
    if (run == null || !input.flag("frames", true)) {
      return new Verified(report, null, null, null, null);
    }
    List<View> frames = run.frames();
    return new Verified(
        report,
        run.initialView(),
        frames,
        Stream.concat(Stream.of(run.initialView()), frames.stream()).map(View::picture).toList(),
        input.flag("plies", false) && run.view() instanceof ChessView chess
            ? chess.everyPly()
            : null);
  }
}
