package dev.arbitro.game.mahjong.table.reading;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.table.GameLength;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Stakes;
import dev.arbitro.game.mahjong.rules.table.TablePreset;
import dev.arbitro.game.mahjong.rules.table.Uma;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.wording.Names;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The options typed after {@code start} or {@code result}, over the chat's settings. */
final class StartOptions {
    private static final List<Setting<?>> SWITCHES = List.of(HouseSwitch.KUITAN, HouseSwitch.KIRIAGE, HouseSwitch.AKA);

    private static final List<Setting<?>> SETTINGS = Stream.of(
                    List.<Setting<?>>of(RuleChoice.SETTING), SWITCHES, TableSettings.ALL)
            .flatMap(List::stream)
            .toList();

    private final EntryText text;
    private final Settings chat;
    private final LocalDate today;
    private final Map<String, Once<String>> typed = new HashMap<>();
    private final Once<LocalDate> day = new Once<>();

    /** Takes the options out of the text, and leaves the names and scores. */
    StartOptions(EntryText text, Settings chat, LocalDate today) {
        this.text = text;
        this.chat = chat;
        this.today = today;
        List<Word> words = text.rest();
        for (int index = 0; index < words.size(); index++) {
            Word word = words.get(index);
            Word value = index + 1 < words.size() ? words.get(index + 1) : text.end();
            if (readPair(word, value)) {
                text.take(word.through(value));
                index++;
            } else if (readAlone(word)) {
                text.take(word);
            } else if (EntryText.isKey(word)
                    && TableSettings.score(value.text()).isEmpty()) {
                throw Options.unknown(word).withRepairs(() -> typoOf(word)).toException();
            }
        }
    }

    private boolean readPair(Word key, Word value) {
        if (ReadingWords.isOneOf("word.date", key)) {
            day.set(dayIn(value), key.through(value));
            return true;
        }
        Optional<Setting<?>> named = SETTINGS.stream()
                .filter(setting -> setting.names().contains(key.lower()))
                .findAny();
        if (named.isEmpty()) {
            return false;
        }
        Setting<?> setting = named.get();
        Optional<String> id = setting.idOf(value.lower());
        if (id.isEmpty() && EntryText.isKey(key)) {
            throw Options.notAmong(setting.key(), value, setting.choices()).toException();
        }
        id.ifPresent(found -> set(setting, found, key.through(value)));
        return id.isPresent();
    }

    /** A rule set or a length needs no key, and a switch no {@code on}. */
    private boolean readAlone(Word word) {
        for (Setting<?> setting : List.of(RuleChoice.SETTING, TableSettings.LENGTH)) {
            // "Ema" is also a name, and a name is typed with a capital.
            Optional<String> id =
                    setting.idOf(word.lower()).filter(found -> !word.text().equals("Ema"));
            if (id.isPresent()) {
                set(setting, id.get(), word);
                return true;
            }
        }
        for (Setting<?> setting : List.of(TableSettings.LOCKED, HouseSwitch.KIRIAGE, HouseSwitch.KUITAN)) {
            if (setting.names().contains(word.lower())) {
                set(setting, Ids.of(HouseSwitch.ON), word);
                return true;
            }
        }
        return false;
    }

    private void set(Setting<?> setting, String id, Word word) {
        typed.computeIfAbsent(setting.key(), unused -> new Once<>()).set(id, word);
    }

    private static List<Fix> typoOf(Word key) {
        List<String> keys =
                SETTINGS.stream().flatMap(setting -> setting.names().stream()).toList();
        return Spelling.nearest(key.lower(), keys).stream()
                .map(meant -> Fix.replacing(key, meant))
                .toList();
    }

    /** Tomorrow is allowed, since it may already be that where the players are. */
    private LocalDate dayIn(Word value) {
        return Period.dayIn(value.text())
                .filter(date -> !date.isAfter(today.plusDays(1)))
                .orElseThrow(() -> Options.badValue("date", value, WORDS.say("expected.date"))
                        .toException());
    }

    TableSetup setup(List<Participant> players) {
        RulePreset preset = find(RuleChoice.SETTING).orElse(RulePreset.TENHOU);
        GameRules rules = new GameRules(
                preset,
                stakes(preset, players.size()),
                find(TableSettings.LENGTH).orElse(GameLength.SOUTH),
                find(TableSettings.CHOMBO).orElse(TablePreset.of(preset).chombo()));
        Map<String, String> switches = new HashMap<>();
        for (Setting<HouseSwitch> setting : List.of(HouseSwitch.KUITAN, HouseSwitch.KIRIAGE, HouseSwitch.AKA)) {
            find(setting).ifPresent(position -> switches.put(setting.key(), Ids.of(position)));
        }
        boolean isLocked = find(TableSettings.LOCKED).equals(Optional.of(HouseSwitch.ON));
        return new TableSetup(
                players, rules, new Settings(switches), isLocked, day.get().orElse(today));
    }

    /** A start moves the return and the target with it, and a return moves the target. */
    private Stakes stakes(RulePreset preset, int players) {
        Stakes usual = TablePreset.of(preset)
                .stakesFor(players)
                .orElseThrow(() -> noSanma(preset).toException());
        Optional<Integer> start = find(TableSettings.START);
        Optional<Integer> returnScore = typed(TableSettings.RETURN)
                .or(() -> typed(TableSettings.START))
                .or(() -> chat.find(TableSettings.RETURN))
                .or(() -> start);
        Stakes stakes = new Stakes(
                start.orElse(usual.start()),
                returnScore.orElse(usual.returnScore()),
                returnScore.orElse(usual.target()),
                uma(players).orElse(usual.uma()));
        if (stakes.returnScore() < stakes.start()) {
            Word word = wordOf(TableSettings.RETURN);
            throw ReadingWords.refusal(
                            CommonError.CONTRADICTION, word, "start.return", stakes.returnScore(), stakes.start())
                    .withRepair(() -> Fix.replacing(word, " return:" + stakes.start()))
                    .toException();
        }
        return stakes;
    }

    /** A chat's uma for another number of players gives way to the rule set's. */
    private Optional<Uma> uma(int players) {
        Optional<Uma> fitted = find(TableSettings.UMA).flatMap(uma -> uma.fittedTo(players));
        if (fitted.isEmpty() && typed(TableSettings.UMA).isPresent()) {
            Word word = wordOf(TableSettings.UMA);
            throw ReadingWords.refusal(CommonError.CONTRADICTION, word, "start.uma", word.quoted(), players)
                    .withRepair(() -> Fix.dropping(word))
                    .toException();
        }
        return fitted;
    }

    private Refusal noSanma(RulePreset preset) {
        Word word = wordOf(RuleChoice.SETTING);
        return ReadingWords.refusal(CommonError.CONTRADICTION, word, "start.sanma", Names.of(preset))
                .withRepair(() -> Fix.replacing(word, " rules:tenhou"));
    }

    private <T> Optional<T> find(Setting<T> setting) {
        return typed(setting).or(() -> chat.find(setting));
    }

    private <T> Optional<T> typed(Setting<T> setting) {
        return Optional.ofNullable(typed.get(setting.key())).flatMap(Once::get).flatMap(setting.reader());
    }

    private Word wordOf(Setting<?> setting) {
        return Optional.ofNullable(typed.get(setting.key())).flatMap(Once::word).orElseGet(text::end);
    }
}
