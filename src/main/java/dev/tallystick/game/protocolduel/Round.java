package dev.tallystick.game.protocolduel;

import java.util.List;

/**
 * A completed round.
 *
 * @param round its number, from 1
 * @param beats fewer than the commands if the duel ended early
 */
public record Round(
    int round, List<Command> playerActions, List<Command> botActions, List<Beat> beats) {}
