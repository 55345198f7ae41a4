package dev.arbitro.game.mahjong.table.reading.scan.opening;

import dev.arbitro.core.Setting;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.query.RuleChoice;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An option with its value, both as {@code /settings} stores them. */
public record OpeningOption(String key, String id) implements Meaning {

    public static final List<Setting<HouseSwitch>> SWITCHES =
            List.of(HouseSwitch.KUITAN, HouseSwitch.KIRIAGE, HouseSwitch.AKA);

    private static final Map<String, Setting<?>> BY_NAME = Stream.of(
                    List.<Setting<?>>of(RuleChoice.SETTING, Family.SETTING), SWITCHES, TableSettings.ALL)
            .<Setting<?>>flatMap(List::stream)
            .flatMap(setting -> setting.names().stream().distinct().map(name -> Map.entry(name, setting)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    @Override
    public boolean isNotation() {
        return true;
    }

    public static Set<String> keys() {
        return Stream.concat(BY_NAME.keySet().stream(), Stream.of("date")).collect(Collectors.toSet());
    }

    /** A {@link Lexer}. The colon may be left out before a value that fits, and a rule set needs no key. */
    public static Optional<Term> at(Characters text, int start) {
        return familyAt(text, start, start).or(() -> switchAt(text, start)).or(() -> riichiAt(text, start));
    }

    private static Optional<Term> familyAt(Characters text, int start, int nameStart) {
        return Family.vocabulary()
                .at(text, nameStart)
                .map(name -> Term.of(
                        text.word(start, name.end()),
                        new OpeningOption(
                                Family.SETTING.key(),
                                name.as(Family.class).orElseThrow().id())));
    }

    /** A switch of Chinese Official or Hong Kong. Max, Min and Ema are names too, so a single word needs its colon or its family. */
    private static Optional<Term> switchAt(Characters text, int start) {
        Term key = Switch.vocabulary()
                .at(text, start)
                .filter(term -> term.is(Switch.class) || term.is(Switch.Chosen.class))
                .filter(term -> !term.word().lower().startsWith("ema"))
                .orElse(null);
        if (key == null) {
            return Optional.empty();
        }
        Word word = key.word();
        boolean hasColon = text.charAt(word.end()) == ':';
        if (!hasColon
                && !word.text().contains(" ")
                && !(word.text().equals(word.lower())
                        && Family.namedIn(new Input(text.source()))
                                .filter(family -> family != Family.RIICHI)
                                .isPresent())) {
            return Optional.empty();
        }
        Optional<Switch.Chosen> chosen = key.as(Switch.Chosen.class);
        if (chosen.isPresent()) {
            return Optional.of(Term.of(
                    word,
                    new OpeningOption(
                            chosen.get().point().setting().key(), chosen.get().id())));
        }
        Word value = valueAfter(word, text);
        return key.as(Switch.class)
                .flatMap(point -> point == Switch.READING
                        ? of(point.setting(), word, value)
                                .filter(unused -> !value.lower().equals("ema"))
                                .or(() -> hasColon ? familyAt(text, start, value.position()) : Optional.empty())
                        : of(point.setting(), word, value)
                                .or(() -> hasColon
                                        ? Optional.of(Term.of(
                                                word.through(value),
                                                new Fault(Options.notAmong(point.word(), value, point.choices()))))
                                        : Optional.empty()));
    }

    private static Word valueAfter(Word key, Characters text) {
        int start = text.skip(key.end(), ": ");
        return text.word(start, Math.max(start, text.skipBack(text.until(start, " ;)"), ",")));
    }

    /** Whether a game of this family can use it. */
    public static boolean fits(String key, Family family) {
        Optional<Switch> point = Stream.of(Switch.values())
                .filter(each -> each.setting().key().equals(key))
                .findAny();
        return point.map(Switch.of(family)::contains)
                .orElse(family == Family.RIICHI
                        || key.equals(Family.SETTING.key())
                        || key.equals(TableSettings.LOCKED.key()));
    }

    private static Optional<Term> riichiAt(Characters text, int start) {
        Word key = text.word(start, text.endOfLetters(start));
        Setting<?> setting = BY_NAME.get(key.lower());
        if (setting == null) {
            // "Ema" is a name too, and a name is typed with a capital.
            return key.isEmpty() || key.text().equals("Ema") ? Optional.empty() : of(RuleChoice.SETTING, key, key);
        }
        Word value = valueAfter(key, text);
        boolean isVerb = setting.equals(TableSettings.START) && !text.isDigit(value.position());
        return of(setting, key, value)
                .or(() -> text.charAt(key.end()) == ':' && !isVerb
                        ? Optional.of(Term.of(
                                key.through(value),
                                new Fault(Options.notAmong(setting.key(), value, setting.choices()))))
                        : Optional.empty());
    }

    private static Optional<Term> of(Setting<?> setting, Word key, Word value) {
        return setting.idOf(value.lower()).map(id -> Term.of(key.through(value), new OpeningOption(setting.key(), id)));
    }
}
