package dev.arbitro;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.AnyText;
import dev.arbitro.testing.Player;
import java.util.List;
import java.util.stream.Stream;

/** Jazzer's way into the referee and both platforms' formatters. */
public final class RefereeFuzzer {

    /** Random bytes seldom make a word, so the examples lend theirs. */
    private static final List<String> WORDS = Player.REFEREE.listed().stream()
            .flatMap(usage -> Stream.concat(Stream.of(usage), usage.subcommands().stream()))
            .flatMap(usage -> usage.examples().stream())
            .flatMap(example -> Stream.of(example.split(" ")))
            .distinct()
            .toList();

    private RefereeFuzzer() {}

    public static void fuzzerTestOneInput(FuzzedDataProvider data) {
        Usage usage = data.pickValue(Player.REFEREE.listed());
        Language language = data.pickValue(Language.values());
        boolean hasCommand = data.consumeBoolean();
        // Starting from an example gets the fuzzer past the notation and into the rules.
        StringBuilder text = new StringBuilder(data.consumeBoolean() ? data.pickValue(usage.examples()) : "");
        while (data.remainingBytes() > 0) {
            int at = data.consumeInt(0, text.length());
            String added = data.consumeBoolean() ? " " + data.pickValue(WORDS) + " " : data.consumeString(20);
            text.replace(at, at + data.consumeInt(0, 8), added);
        }
        AnyText.isRuledOnOrRefusedWithinEveryLimit(
                hasCommand ? usage.line(text.toString()) : text.toString(), language);
    }
}
