package dev.arbitro.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Keeps a club's data from the host's other accounts. On Windows, a file is as private as its folder. */
public final class PrivateFiles {

    private static final Set<PosixFilePermission> OWNER = PosixFilePermissions.fromString("rwx------");

    private PrivateFiles() {}

    /** Makes the file and its folder if they are missing. A folder that exists may serve others, and is left alone. */
    public static Path create(Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()), permissions(file, "rwx------"));
        try {
            Files.createFile(file, permissions(file, "rw-------"));
        } catch (FileAlreadyExistsException exists) {
            restrict(file);
        }
        return file;
    }

    /** Takes every right from all but the owner, where the file system allows it. */
    static void restrict(Path file) {
        try {
            if (isPosix(file)) {
                Set<PosixFilePermission> rights = Files.getPosixFilePermissions(file);
                if (rights.retainAll(OWNER)) {
                    Files.setPosixFilePermissions(file, rights);
                }
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(PrivateFiles.class).warn("Other accounts may be able to read {}", e.getMessage());
        }
    }

    private static FileAttribute<?>[] permissions(Path file, String rights) {
        return isPosix(file)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(rights))}
                : new FileAttribute<?>[0];
    }

    private static boolean isPosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
