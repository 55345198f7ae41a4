package dev.arbitro.game.shout.rules;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The dragon shouts of Skyrim. No word belongs to two of them. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum Shout {
    SUMMON_DURNEHVIIR(word("dur"), word("neh"), word("viir")),
    DISMAY(word("faas", 40), word("ru", 45), word("maar", 50)),
    BECOME_ETHEREAL(word("feim", 20), word("zii"), word("gron", 40)),
    FROST_BREATH(word("fo", 30), word("krah", 50), word("diin", 100)),
    UNRELENTING_FORCE(word("fus", 15), word("ro", 20), word("dah", 45)),
    DRAIN_VITALITY(word("gaan", 30), word("lah", 60), word("haas", 90)),
    BEND_WILL(word("gol", 10), word("hah", 90), word("dov", 120)),
    CALL_OF_VALOR(word("hun", 180), word("kaal", 180), word("zoor", 180)),
    ICE_FORM(word("iiz", 60), word("slen", 90), word("nus", 120)),
    DRAGONREND(word("joor", 10), word("zah", 12), word("frul", 15)),
    KYNES_PEACE(word("kaan", 40), word("drem", 50), word("ov", 60)),
    MARKED_FOR_DEATH(word("krii", 20), word("lun", 30), word("aus", 40)),
    AURA_WHISPER(word("laas", 30), word("yah", 40), word("nir", 50)),
    CLEAR_SKIES(word("lok", 5), word("vah", 10), word("koor", 15)),
    BATTLE_FURY(word("mid", 20), word("vur", 30), word("shaan", 40)),
    DRAGON_ASPECT(word("mul", 5), word("qah", 5), word("diiv", 5)),
    CALL_DRAGON(word("od", 5), word("ah", 5), word("viing", 300)),
    ANIMAL_ALLEGIANCE(word("raan", 50), word("mir", 60), word("tah", 70)),
    SOUL_TEAR(word("rii", 5), word("vaaz", 5), word("zol", 90)),
    STORM_CALL(word("strun", 300), word("bah", 480), word("qo", 600)),
    ELEMENTAL_FURY(word("su", 30), word("grah", 40), word("dun", 50)),
    SLOW_TIME(word("tiid", 30), word("klo", 45), word("ul", 60)),
    CYCLONE(word("ven", 30), word("gaar", 45), word("nos", 60)),
    WHIRLWIND_SPRINT(word("wuld", 20), word("nah", 25), word("kest", 35)),
    FIRE_BREATH(word("yol", 30), word("toor", 50), word("shul", 100)),
    THROW_VOICE(word("zul", 30), word("mey", 15), word("gut", 5)),
    DISARM(word("zun", 30), word("haal", 35), word("viik", 40));

    private final List<WordOfPower> words;

    Shout(WordOfPower... words) {
        this.words = List.of(words);
    }

    public List<WordOfPower> words() {
        return words;
    }

    public static Shout of(WordOfPower word) {
        return Stream.of(values())
                .filter(shout -> shout.words.contains(word))
                .findAny()
                .orElseThrow();
    }

    private static WordOfPower word(String spelling, int cooldown) {
        return new WordOfPower(spelling, OptionalInt.of(cooldown));
    }

    private static WordOfPower word(String spelling) {
        return new WordOfPower(spelling, OptionalInt.empty());
    }
}
