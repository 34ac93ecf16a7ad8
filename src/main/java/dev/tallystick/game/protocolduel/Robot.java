package dev.tallystick.game.protocolduel;

/**
 * One robot.
 *
 * @param x its column, from 0 in the west
 * @param y its row, from 0 in the north
 * @param hp the hull that it has left
 * @param charge the energy that it has captured
 */
public record Robot(int x, int y, int hp, int charge) {
  int cell() {
    return y * Rules.V1.size() + x;
  }

  Robot moved(Command command) {
    int toX = clamped(x + command.dx);
    int toY = clamped(y + command.dy);
    return toX == x && toY == y ? this : new Robot(toX, toY, hp, charge);
  }

  private static int clamped(int coordinate) {
    return Math.max(0, Math.min(Rules.V1.size() - 1, coordinate));
  }

  Robot charged() {
    return new Robot(x, y, hp, charge + 1);
  }

  Robot damaged() {
    return new Robot(x, y, hp - 1, charge);
  }

  boolean linesUpWith(Robot other) {
    return x == other.x || y == other.y;
  }

  boolean hasBeaten(Robot other) {
    return charge >= Rules.V1.winningCharge() || other.hp == 0;
  }
}
