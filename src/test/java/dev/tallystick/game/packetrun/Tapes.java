package dev.tallystick.game.packetrun;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tallystick.game.Options;
import dev.tallystick.game.Run;
import dev.tallystick.game.Step;
import java.util.List;

/** Plays Packet Run through its public methods alone. */
final class Tapes {
  static final PacketRun GAME = new PacketRun();
  static final Options OPTIONS = Options.defaults(GAME);

  private Tapes() {}

  static Run play(String seed, String tape) {
    return Run.start(GAME, OPTIONS, seed).play(GAME.notation(OPTIONS).read(tape)).whole();
  }

  static PacketView view(Run run) {
    return (PacketView) run.view();
  }

  static Courier after(Courier from, List<String> actions) {
    Courier courier = from;
    for (String action : actions) {
      assertThat(GAME.isOver(courier)).isFalse();
      courier = step(courier, action);
    }
    return courier;
  }

  static Courier step(Courier courier, String action) {
    return ((Step.Taken<Courier>) GAME.step(courier, action)).state();
  }
}
