"""Running inputs under the probes, and steering them towards what is not yet covered."""
