package dev.arbitro.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.util.ArrayList;
import java.util.List;

/** Changes one key of {@code arbitro.conf}, and keeps its other lines. */
final class ConfigFile {

    private ConfigFile() {}

    /** The new file takes the old one's place in one step, and only its owner may read it. */
    static void set(Path directory, ConfigKey key, String value) throws IOException {
        Path file = Files.createDirectories(directory).resolve(ConfigValues.FILE);
        List<String> lines = new ArrayList<>(Files.exists(file) ? ConfigValues.linesOf(file) : List.of());
        lines.removeIf(line -> ConfigValues.sets(line, key));
        lines.add(key.inFile() + " = " + value);
        Path draft = Files.createTempFile(directory, ConfigValues.FILE, ".partial");
        try {
            restrictToOwner(draft);
            Files.write(draft, lines);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A temporary file starts with its owner's permissions alone, except on Windows, which uses access lists. */
    private static void restrictToOwner(Path file) throws IOException {
        AclFileAttributeView access = Files.getFileAttributeView(file, AclFileAttributeView.class);
        if (access != null) {
            access.setAcl(List.of(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(access.getOwner())
                    .setPermissions(AclEntryPermission.values())
                    .build()));
        }
    }
}
