package dev.tallystick.game.packetrun;

import dev.tallystick.game.RuleFiles;
import java.util.List;

/**
 * The constants of {@code rules/packet-run/v1.json}, read on first use.
 *
 * @param packetPoints what a packet is worth for each unit of its size
 * @param tiers the highest first
 * @param scattered the tiles that the generator deals onto an empty board
 */
record Rules(
    int budget,
    int hazardSteps,
    int packetPoints,
    int deliveryPoints,
    int spareStepPoints,
    List<Tier> tiers,
    List<String> classic,
    String scattered) {
  static final Rules V1 = RuleFiles.constants(PacketRun.ID, PacketRun.VERSION, Rules.class);

  /** A tier and the least share of the optimum that earns it. */
  record Tier(String name, int percent) {}

  int pointsForDelivery(int stepsLeft) {
    return deliveryPoints + stepsLeft * spareStepPoints;
  }

  String tier(int score, int optimum) {
    for (Tier tier : tiers) {
      if (score * 100 >= optimum * tier.percent()) {
        return tier.name();
      }
    }
    throw new IllegalStateException("The lowest tier must start at 0 percent");
  }
}
