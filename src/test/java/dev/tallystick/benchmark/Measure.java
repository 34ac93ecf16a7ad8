package dev.tallystick.benchmark;

/** One named part of the benchmark, which prints its own figures. {@link Benchmark} lists them. */
interface Measure {
  String name();

  void run(Bench bench) throws Exception;
}
