package dev.tallystick.benchmark;

import java.util.List;

/** One named part of the benchmark. {@link Benchmark} lists them. */
interface Measure {
  String name();

  /** Throws if the work was not all done. */
  List<Figure> run(Bench bench) throws Exception;
}
