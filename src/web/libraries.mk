# The libraries in WebAssembly, from Debian's sources. Their configure scripts would take minutes under emscripten, so
# each has its files and flags here, and the headers that those scripts make come from Debian's 32-bit packages.

WEB_LIBRARIES := zlib minizip libpng1.6 libjpeg-turbo libwebp lcms2 freetype harfbuzz fribidi libunistring libthai \
	libdatrie libcsv

FILES_zlib := adler32.c crc32.c deflate.c infback.c inffast.c inflate.c inftrees.c trees.c zutil.c
FILES_minizip := ioapi.c unzip.c zip.c
FLAGS_minizip := -DUSE_FILE32API -DNOCRYPT -DNOUNCRYPT

FILES_libpng1.6 := png.c pngerror.c pngget.c pngmem.c pngr*.c pngset.c pngtrans.c pngw*.c
FILES_libjpeg-turbo := jaricom.c jcomapi.c jerror.c jidct*.c jmemmgr.c jmemnobs.c jquant?.c jsimd_none.c jutils.c \
	$(patsubst %,jd%.c,apimin apistd arith atasrc coefct color dctmgr huff icc input mainct marker master merge phuff \
	postct sample)
FLAGS_libjpeg-turbo := -DINLINE=inline -DTHREAD_LOCAL= -DSIZEOF_SIZE_T=4 -DFALLTHROUGH= -DJVERSION='""' -DJCOPYRIGHT_SHORT='""'
FILES_libwebp := src/dec/*.c src/demux/*.c src/utils/*.c \
	$(patsubst %,src/dsp/%.c,alpha_processing cpu dec dec_clip_tables filters lossless rescaler upsampling yuv)
FILES_lcms2 := src/*.c
FLAGS_lcms2 := -DCMS_NO_PTHREADS

FILES_freetype := $(patsubst %,src/base/ft%.c,base bitmap debug init mm system) src/gzip/ftgzip.c src/autofit/autofit.c \
	$(foreach module,truetype cff psaux psnames pshinter sfnt smooth,src/$(module)/$(module).c)
FLAGS_freetype := -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB -DFT_CONFIG_MODULES_H='"web/freetype_modules.inc"'
FILES_harfbuzz := src/harfbuzz.cc
FLAGS_harfbuzz := -Os -fno-exceptions -fno-rtti -DHB_NO_MT -DHB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR \
	$(patsubst %,-DHB_NO_%,BUFFER_SERIALIZE BUFFER_VERIFY COLOR DRAW MATH META NAME STYLE)
FILES_fribidi := $(patsubst %,lib/fribidi%.c,-bidi -bidi-types -brackets -mirroring -run) lib/fribidi.c
FLAGS_fribidi := -DHAVE_STDLIB_H -DHAVE_STRING_H -DHAVE_STRINGIZE -DDONT_HAVE_FRIBIDI_CONFIG_H

FILES_libunistring := $(patsubst %,lib/%.c,\
	$(addprefix unicase/,cased empty-prefix-context empty-suffix-context ignorable special-casing tocasefold tolower \
		u8-casefold u8-casemap u8-ct-casefold u8-tolower) \
	$(addprefix unictype/,categ_none categ_of combiningclass pr_soft_dotted) unilbrk/lbrktables \
	unilbrk/u32-possible-linebreaks $(addprefix unistr/u8-,check cpy mbtouc-unsafe-aux mbtoucr uctomb-aux) \
	$(addprefix uninorm/,canonical-decomposition composition decompose-internal decomposing-form decomposition-table \
		nfc nfd u8-normalize))
FLAGS_libunistring = -I$(WEB)/sources/libunistring/lib -include $(WEB)/sources/libunistring/config.h.in \
	-DIN_LIBUNISTRING -DHAVE_INLINE -DHAVE_LIBUNISTRING
FILES_libthai := src/thbrk/*.c src/thctype/thctype.c src/thwbrk/thwbrk.c src/thwchar/thwchar.c
FLAGS_libthai := -DDICT_DIR='""'
FILES_libdatrie := datrie/*.c
FILES_libcsv := libcsv.c

WEB_INCLUDES = -isystem $(WEB)/headers $(addprefix -isystem $(WEB)/sources/,. zlib libpng1.6 libjpeg-turbo libwebp \
	libwebp/src lcms2/include freetype/include harfbuzz/src fribidi/lib libthai/include libdatrie libcsv)
WEB_LIBRARY_OBJECTS = $(patsubst $(WEB)/sources/%,$(WEB)/libraries/%.o,\
	$(foreach library,$(WEB_LIBRARIES),$(sort $(wildcard $(addprefix $(WEB)/sources/$(library)/,$(FILES_$(library)))))))
