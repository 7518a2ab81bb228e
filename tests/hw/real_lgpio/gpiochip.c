/* Stands in for the kernel's GPIO character device (uAPI v2) under LD_PRELOAD.
 *
 * Any path whose last part starts with "gpiochip" opens as a Pi 4's chip. A requested line is one
 * end of a socket pair, so it can be polled and read, and closing it frees the line. As in the
 * kernel, a held line is busy, an input cannot be set, and only requested edges are reported.
 * The wire_* functions are for the test, through ctypes. */
#define _GNU_SOURCE
#include <asm/ioctls.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define LINES 58
#define GPIO_IOCTLS 0xB4

static struct line {
    ino_t handle; /* the inode of the holder's socket, or 0 */
    int events;   /* our end of it */
    __u64 flags;
    bool grounded, driven, held_elsewhere;
    int rises;
} lines[LINES];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static ino_t inode(int fd) {
    struct stat status;
    return fstat(fd, &status) ? 0 : status.st_ino;
}

static bool held(struct line *line) {
    struct pollfd end = {.fd = line->events};
    if (line->handle && poll(&end, 1, 0) > 0) { /* hung up */
        close(line->events);
        line->handle = 0;
    }
    return line->handle;
}

static bool level(const struct line *line) {
    if (line->flags & GPIO_V2_LINE_FLAG_OUTPUT) return line->driven;
    return !line->grounded && (line->flags & GPIO_V2_LINE_FLAG_BIAS_PULL_UP);
}

static __u64 now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000ULL + time.tv_nsec;
}

/* Reports `count` edges 10 us apart, the last of them to the present level. */
static void report(struct line *line, int count) {
    struct gpio_v2_line_event events[count];
    int wanted = 0;
    for (int left = count - 1; left >= 0; left--) {
        bool rising = level(line) ^ (left & 1);
        if (line->flags & (rising ? GPIO_V2_LINE_FLAG_EDGE_RISING : GPIO_V2_LINE_FLAG_EDGE_FALLING))
            events[wanted++] = (struct gpio_v2_line_event){
                .timestamp_ns = now() - left * 10000,
                .id = rising ? GPIO_V2_LINE_EVENT_RISING_EDGE : GPIO_V2_LINE_EVENT_FALLING_EDGE,
                .offset = line - lines,
            };
    }
    if (wanted && held(line)) send(line->events, events, wanted * sizeof *events, MSG_NOSIGNAL);
}

static int request_line(struct gpio_v2_line_request *request) {
    int ends[2];
    if (request->num_lines != 1 || request->offsets[0] >= LINES) return EINVAL;
    struct line *line = &lines[request->offsets[0]];
    if (held(line) || line->held_elsewhere) return EBUSY;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)) return errno;
    request->fd = ends[0];
    line->handle = inode(ends[0]);
    line->events = ends[1];
    line->flags = request->config.flags;
    line->driven = false;
    for (unsigned i = 0; i < request->config.num_attrs; i++)
        if (request->config.attrs[i].attr.id == GPIO_V2_LINE_ATTR_ID_OUTPUT_VALUES)
            line->driven = request->config.attrs[i].attr.values & 1;
    return 0;
}

static int use_line(int fd, bool setting, struct gpio_v2_line_values *values) {
    ino_t handle = inode(fd);
    struct line *line = lines;
    while (line < lines + LINES && line->handle != handle) line++;
    if (!handle || line == lines + LINES) return EBADF;
    if (!(values->mask & 1)) return EINVAL;
    if (!setting) {
        values->bits = level(line);
        return 0;
    }
    if (!(line->flags & GPIO_V2_LINE_FLAG_OUTPUT)) return EPERM;
    line->rises += !line->driven && (values->bits & 1);
    line->driven = values->bits & 1;
    return 0;
}

static int answer(int fd, unsigned request, void *argument) {
    struct gpio_v2_line_info *info = argument;
    switch (request) {
    case GPIO_GET_CHIPINFO_IOCTL:
        *(struct gpiochip_info *)argument =
            (struct gpiochip_info){.name = "gpiochip0", .label = "pinctrl-bcm2711", .lines = LINES};
        return 0;
    case GPIO_V2_GET_LINEINFO_IOCTL:
        if (info->offset >= LINES) return EINVAL;
        info->flags = held(&lines[info->offset])
                          ? lines[info->offset].flags | GPIO_V2_LINE_FLAG_USED
                          : GPIO_V2_LINE_FLAG_INPUT;
        return 0;
    case GPIO_V2_GET_LINE_IOCTL:
        return request_line(argument);
    case GPIO_V2_LINE_GET_VALUES_IOCTL:
    case GPIO_V2_LINE_SET_VALUES_IOCTL:
        return use_line(fd, request == GPIO_V2_LINE_SET_VALUES_IOCTL, argument);
    }
    return EINVAL;
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (_IOC_TYPE(request) != GPIO_IOCTLS) return syscall(SYS_ioctl, fd, request, argument);
    pthread_mutex_lock(&lock);
    int error = answer(fd, request, argument);
    pthread_mutex_unlock(&lock);
    if (error) errno = error;
    return error ? -1 : 0;
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = va_arg(rest, int);
    va_end(rest);
    if (!strncmp(basename(path), "gpiochip", 8)) return memfd_create("gpiochip", MFD_CLOEXEC);
    return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));

/* Closes or opens the switch on a line. With no change and some bounces, it is a spike. */
void wire_ground(int offset, bool grounded, int bounces) {
    struct line *line = &lines[offset];
    pthread_mutex_lock(&lock);
    bool before = level(line);
    line->grounded = grounded;
    int edges = 2 * bounces + (level(line) != before);
    if (edges) report(line, edges);
    pthread_mutex_unlock(&lock);
}

/* Has another program take a line, or give it back. */
void wire_hold(int offset, bool holding) { lines[offset].held_elsewhere = holding; }

int wire_level(int offset) { return level(&lines[offset]); }

int wire_rises(int offset) { return lines[offset].rises; }

/* Nonzero while the holder has edges still to read. */
int wire_unread(int offset) {
    int bytes = 0;
    syscall(SYS_ioctl, lines[offset].events, TIOCOUTQ, &bytes);
    return bytes;
}
