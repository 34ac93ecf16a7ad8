package dev.tallystick.game.protocolduel;

import org.jspecify.annotations.Nullable;

/**
 * The robots and the nodes between two beats, with the rules of a beat.
 *
 * @param nodes a set of {@link Nodes}
 */
record Floor(Robot player, Robot bot, int nodes) {
  static Floor fresh(Robot player, Robot bot) {
    return new Floor(player, bot, Nodes.FULL);
  }

  /** The same floor with the seats exchanged, for the rival to think as the player would. */
  Floor swapped() {
    return new Floor(bot, player, nodes);
  }

  Floor after(Command byPlayer, Command byBot) {
    Robot nextPlayer = player.moved(byPlayer);
    Robot nextBot = bot.moved(byBot);
    if (collide(nextPlayer, nextBot)) {
      nextPlayer = player;
      nextBot = bot;
    }
    int left = nodes;
    if (byPlayer == Command.CAPTURE && Nodes.under(nextPlayer, left)) {
      nextPlayer = nextPlayer.charged();
      left = Nodes.takenBy(nextPlayer, left);
    }
    if (byBot == Command.CAPTURE && Nodes.under(nextBot, left)) {
      nextBot = nextBot.charged();
      left = Nodes.takenBy(nextBot, left);
    }
    boolean linedUp = nextPlayer.linesUpWith(nextBot);
    return new Floor(
        linedUp && pierces(byBot, byPlayer) ? nextPlayer.damaged() : nextPlayer,
        linedUp && pierces(byPlayer, byBot) ? nextBot.damaged() : nextBot,
        left);
  }

  /**
   * Whether the robots, in going to these places, would share a cell or pass through each other.
   */
  boolean collide(Robot movedPlayer, Robot movedBot) {
    return movedPlayer.cell() == movedBot.cell()
        || (movedPlayer.cell() == bot.cell() && movedBot.cell() == player.cell());
  }

  private static boolean pierces(Command attack, Command defence) {
    return attack == Command.FIRE && defence != Command.SHIELD;
  }

  /** The outcome, or null if the duel goes on. Time is up after the last round's last beat. */
  @Nullable Outcome outcome(boolean timeIsUp) {
    boolean playerWins = player.hasBeaten(bot);
    boolean botWins = bot.hasBeaten(player);
    if (playerWins || botWins) {
      return byLead(Boolean.compare(playerWins, botWins));
    }
    if (!timeIsUp) {
      return null;
    }
    int chargeLead = player.charge() - bot.charge();
    return byLead(chargeLead != 0 ? chargeLead : player.hp() - bot.hp());
  }

  private static Outcome byLead(int playerLead) {
    if (playerLead == 0) {
      return Outcome.DRAW;
    }
    return playerLead > 0 ? Outcome.PLAYER : Outcome.BOT;
  }
}
