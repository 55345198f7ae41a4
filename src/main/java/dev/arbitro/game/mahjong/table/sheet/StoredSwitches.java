package dev.arbitro.game.mahjong.table.sheet;

import dev.arbitro.core.Settings;
import dev.arbitro.core.log.Fields;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** The stored form of a game's switches. */
final class StoredSwitches {

    private StoredSwitches() {}

    static void write(Settings switches, Fields fields) {
        Map<String, String> sorted = new TreeMap<>(switches.chosen());
        fields.put("switches", sorted.keySet().stream()).put("positions", sorted.values().stream());
    }

    static Settings read(Fields fields) {
        Map<String, String> switches = new HashMap<>();
        for (int index = 0; index < fields.strings("switches").size(); index++) {
            switches.put(
                    fields.strings("switches").get(index),
                    fields.strings("positions").get(index));
        }
        return new Settings(switches);
    }
}
