package dev.tallystick.league;

import java.util.Arrays;
import java.util.List;

/**
 * The most probable strengths, in log odds, under a normal prior around zero. Newton's method finds
 * them. No matrix is formed: conjugate gradients solve each system, so memory and each step's time
 * grow only with the games.
 */
final class BradleyTerry {
  private static final int MOST_NEWTON_STEPS = 50;
  private static final int MOST_SOLVER_STEPS = 200;
  private static final double TOLERANCE = 1e-7;

  /** A game between two players by index, with the first one's score from 0 to 1. */
  record Outcome(int first, int second, double score) {}

  private final List<Outcome> games;
  private final double priorPrecision;
  private final double[] strengths;

  /**
   * Each game's information, and each player's sum of them with the prior's, at the present
   * strengths.
   */
  private final double[] weights;

  private final double[] diagonal;

  BradleyTerry(int players, List<Outcome> games, double priorDeviation) {
    this.games = games;
    priorPrecision = 1 / (priorDeviation * priorDeviation);
    strengths = new double[players];
    weights = new double[games.size()];
    diagonal = new double[players];
    for (int steps = 0; steps < MOST_NEWTON_STEPS; steps++) {
      double[] step = solve(linearize());
      double longest = Arrays.stream(step).map(Math::abs).max().orElse(0);
      if (longest < TOLERANCE) {
        break;
      }
      // Far from the optimum a whole step can overshoot it.
      double share = Math.log1p(2 * longest) / (2 * longest);
      Arrays.setAll(strengths, i -> strengths[i] + share * step[i]);
    }
  }

  double strength(int player) {
    return strengths[player];
  }

  /**
   * How far each posterior mean lies from its mode, to first order. The mode understates lopsided
   * records. A game's variance is taken from its two players' own curvature, which spares a solve
   * for each game.
   */
  double[] skews() {
    double[] pulls = new double[strengths.length];
    for (int i = 0; i < weights.length; i++) {
      Outcome game = games.get(i);
      double variance = 1 / diagonal[game.first()] + 1 / diagonal[game.second()];
      double pull = weights[i] * (expected(game) - 0.5) * variance;
      pulls[game.first()] += pull;
      pulls[game.second()] -= pull;
    }
    return solve(pulls);
  }

  /**
   * The standard deviation of a player's distance from the mean of all, by Laplace's approximation.
   */
  double deviation(int player) {
    double[] contrast = new double[strengths.length];
    Arrays.fill(contrast, -1.0 / strengths.length);
    contrast[player] += 1;
    return Math.sqrt(dot(contrast, solve(contrast)));
  }

  /** Sets the curvature at the present strengths, and gives the log posterior's gradient. */
  private double[] linearize() {
    double[] gradient =
        Arrays.stream(strengths).map(strength -> -priorPrecision * strength).toArray();
    Arrays.fill(diagonal, priorPrecision);
    for (int i = 0; i < weights.length; i++) {
      Outcome game = games.get(i);
      double expected = expected(game);
      gradient[game.first()] += game.score() - expected;
      gradient[game.second()] -= game.score() - expected;
      weights[i] = expected * (1 - expected);
      diagonal[game.first()] += weights[i];
      diagonal[game.second()] += weights[i];
    }
    return gradient;
  }

  private double expected(Outcome game) {
    return 1 / (1 + Math.exp(strengths[game.second()] - strengths[game.first()]));
  }

  private double[] curvatureTimes(double[] vector) {
    double[] product = new double[vector.length];
    Arrays.setAll(product, i -> priorPrecision * vector[i]);
    for (int i = 0; i < weights.length; i++) {
      Outcome game = games.get(i);
      double pull = weights[i] * (vector[game.first()] - vector[game.second()]);
      product[game.first()] += pull;
      product[game.second()] -= pull;
    }
    return product;
  }

  /** The x for which curvature times x is the target, with the diagonal as preconditioner. */
  private double[] solve(double[] target) {
    double[] x = new double[target.length];
    double[] residual = target.clone();
    double[] scaled = new double[target.length];
    double[] direction = new double[target.length];
    double previous = 1;
    for (int steps = 0; steps < MOST_SOLVER_STEPS; steps++) {
      Arrays.setAll(scaled, i -> residual[i] / diagonal[i]);
      double error = dot(residual, scaled);
      if (error < TOLERANCE * TOLERANCE) {
        break;
      }
      double kept = error / previous;
      Arrays.setAll(direction, i -> scaled[i] + kept * direction[i]);
      double[] change = curvatureTimes(direction);
      double length = error / dot(direction, change);
      for (int i = 0; i < x.length; i++) {
        x[i] += length * direction[i];
        residual[i] -= length * change[i];
      }
      previous = error;
    }
    return x;
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }
}
