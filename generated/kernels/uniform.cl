// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward ()
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_f26d2f3014b7b73b828e649c(
    int n1,
    float s1,
    float s0,
    long s2,
    long n6,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = s1 - s0;
    long v5 = og_random_bits_long(s2, (long)i3);
    int v7 = (int)((long)((ulong)v5 / (ulong)n6));
    float v8 = (float)v7;
    float v9 = v8 * 5.9604645e-08f;
    float v10 = v4 * v9 + s0;
    a0[i3] = v10;
}
