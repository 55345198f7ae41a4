package dev.arbitro.platform.discord;

import java.net.URI;
import java.util.Optional;

/** How to reach Discord. Without shards of its own, this process runs as many as Discord recommends. */
public record DiscordConfig(String token, URI api, Optional<Shards> shards) {

    public static final URI DEFAULT_API = URI.create("https://discord.com/api/v10/");

    /** Shards {@code first} to {@code last}, counted from 0, of {@code total}. */
    public record Shards(int first, int last, int total) {}

    @Override
    public String toString() {
        return "Discord at " + api;
    }
}
