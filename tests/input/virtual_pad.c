/* Stands in for the kernel's side of /dev/input, so that Panda3D's own evdev driver reads a test's pipes.
   Preload it, and name a folder in VIRTUAL_PADS. Each pipe eventN there is a pad whose product id is N / 10.
   From event50 up it is a cheap pad, with numbered buttons and no rumble. Rumble is appended to rumbleN.
   event40 is a DualSense under Sony's driver. event41 is one as plain HID, which is how Windows and macOS see it:
   fourteen buttons in a row, the right stick on Z and Rz, and the triggers on Rx and Ry. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define FIRST_CHEAP 50
#define DUALSENSE 40
#define DUALSENSE_AS_HID 41

static const char *moved(const char *path, char *buffer) {
    if (!path || strncmp(path, "/dev/input", 10)) return path;
    snprintf(buffer, PATH_MAX, "%s%s", getenv("VIRTUAL_PADS"), path + 10);
    return buffer;
}

DIR *opendir(const char *path) { return REAL(opendir)(moved(path, (char[PATH_MAX]){0})); }

int access(const char *path, int mode) { return REAL(access)(moved(path, (char[PATH_MAX]){0}), mode); }

int inotify_add_watch(int fd, const char *path, uint32_t mask) {
    return REAL(inotify_add_watch)(fd, moved(path, (char[PATH_MAX]){0}), mask);
}

#define OPEN(name)                                                          \
    int name(const char *path, int flags, ...) {                            \
        va_list rest;                                                       \
        va_start(rest, flags);                                              \
        int mode = va_arg(rest, int);                                       \
        va_end(rest);                                                       \
        return REAL(name)(moved(path, (char[PATH_MAX]){0}), flags, mode);   \
    }
OPEN(open)
OPEN(open64)

#define READDIR(name, entry_type)                                                                     \
    struct entry_type *name(DIR *folder) {                                                            \
        struct entry_type *entry = REAL(name)(folder);                                                \
        if (entry && entry->d_type == DT_FIFO && !strncmp(entry->d_name, "event", 5)) entry->d_type = DT_CHR; \
        return entry;                                                                                 \
    }
READDIR(readdir, dirent)
READDIR(readdir64, dirent64)

static int pad_number(int fd) {
    char link[32], path[PATH_MAX] = {0};
    const char *folder = getenv("VIRTUAL_PADS");
    int number = -1;
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    if (readlink(link, path, sizeof path - 1) > 0 && !strncmp(path, folder, strlen(folder)))
        sscanf(path + strlen(folder), "/event%d", &number);
    return number;
}

static void set_bits(unsigned char *bits, int first, int last) {
    for (int bit = first; bit <= last; bit++) bits[bit / 8] |= 1 << bit % 8;
}

static void describe(int kind, int number, unsigned char *bits) {
    int cheap = number >= FIRST_CHEAP;
    if (kind == 0) {
        set_bits(bits, EV_KEY, EV_KEY);
        set_bits(bits, EV_ABS, EV_ABS);
        if (!cheap) set_bits(bits, EV_FF, EV_FF);
    } else if (kind == EV_KEY && cheap) {
        set_bits(bits, BTN_TRIGGER, BTN_BASE4);
    } else if (kind == EV_KEY && number == DUALSENSE_AS_HID) {
        set_bits(bits, BTN_A, BTN_A + 13);
    } else if (kind == EV_KEY && number == DUALSENSE) {
        set_bits(bits, BTN_SOUTH, BTN_EAST);
        set_bits(bits, BTN_NORTH, BTN_WEST);
        set_bits(bits, BTN_TL, BTN_THUMBR);
    } else if (kind == EV_KEY) {
        set_bits(bits, BTN_A, BTN_TR);
        set_bits(bits, BTN_SELECT, BTN_THUMBR);
    } else if (kind == EV_ABS) {
        set_bits(bits, ABS_X, cheap ? ABS_Y : ABS_RZ);
        set_bits(bits, ABS_HAT0X, ABS_HAT0Y);
    } else if (kind == EV_FF) {
        set_bits(bits, FF_RUMBLE, FF_RUMBLE);
    }
}

static void note_rumble(int number, struct ff_effect *effect) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/rumble%d", getenv("VIRTUAL_PADS"), number);
    FILE *notes = fopen(path, "a");
    fprintf(notes, "%d\n", effect->u.rumble.strong_magnitude);
    fclose(notes);
    effect->id = 1;
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *data = va_arg(rest, void *);
    va_end(rest);
    int number = _IOC_TYPE(request) == 'E' ? pad_number(fd) : -1;
    if (number < 0) return REAL(ioctl)(fd, request, data);

    int asked = _IOC_NR(request), size = _IOC_SIZE(request), cheap = number >= FIRST_CHEAP;
    if (asked == _IOC_NR(EVIOCSFF)) note_rumble(number, data);
    if (_IOC_DIR(request) != _IOC_READ) return 0;
    memset(data, 0, size);
    if (asked == _IOC_NR(EVIOCGNAME(0))) {
        strcpy(data, cheap ? "Virtual joystick" : "Virtual gamepad");
    } else if (asked == _IOC_NR(EVIOCGID) && (number == DUALSENSE || number == DUALSENSE_AS_HID)) {
        *(struct input_id *)data = (struct input_id){.vendor = 0x054c, .product = 0x0ce6};
    } else if (asked == _IOC_NR(EVIOCGID)) {
        *(struct input_id *)data = (struct input_id){.vendor = 0xe1f0, .product = number / 10};
    } else if (asked >= _IOC_NR(EVIOCGABS(0))) {
        int axis = asked - _IOC_NR(EVIOCGABS(0)), reach = axis >= ABS_HAT0X ? 1 : 1000;
        int trigger = axis == ABS_Z || axis == ABS_RZ;
        *(struct input_absinfo *)data = (struct input_absinfo){.minimum = trigger ? 0 : -reach, .maximum = reach};
        if (number == DUALSENSE_AS_HID && axis >= ABS_Z && axis <= ABS_RZ)
            *(struct input_absinfo *)data = (struct input_absinfo){.value = trigger ? reach / 2 : 0, .maximum = reach};
    } else if (asked >= _IOC_NR(EVIOCGBIT(0, 0))) {
        describe(asked - _IOC_NR(EVIOCGBIT(0, 0)), number, data);
    }
    return size;
}
