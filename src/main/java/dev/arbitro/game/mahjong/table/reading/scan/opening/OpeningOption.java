package dev.arbitro.game.mahjong.table.reading.scan.opening;

import dev.arbitro.core.Setting;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Fault;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.query.HouseSwitch;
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
                    List.<Setting<?>>of(RuleChoice.SETTING), SWITCHES, TableSettings.ALL)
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
    public static Optional<Term> at(Tokenizer text, int start) {
        Word key = text.word(start, text.endOfLetters(start));
        Setting<?> setting = BY_NAME.get(key.lower());
        if (setting == null) {
            // "Ema" is a name too, and a name is typed with a capital.
            return key.isEmpty() || key.text().equals("Ema") ? Optional.empty() : of(RuleChoice.SETTING, key, key);
        }
        int valueStart = text.skip(key.end(), ": ");
        Word value = text.word(valueStart, Math.max(valueStart, text.skipBack(text.until(valueStart, " ;)"), ",")));
        boolean isVerb = setting.equals(TableSettings.START) && !text.isDigit(valueStart);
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
