// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_67e03c0a731334bba10730a4(
    int n1,
    int n4,
    __global const float* restrict a1,
    int n8,
    int n10,
    int n19,
    int n24,
    __global long* restrict a0,
    int n37
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 % (uint)n4);
    const int i7 = v5;
    int v9 = (int)((uint)i3 / (uint)n8);
    int v11 = v9 * n10 + i7;
    float v12 = a1[v11];
    uint v13 = as_uint(v12);
    uint v14 = v13 & ~((uint)1 << 31);
    uint v15 = -(v13 >> 31);
    uint key16 = (((uint)1 << 31) + ((v14 ^ v15) - v15)) | -(uint)(v14 > 0x7F800000u);
    ulong v17 = (ulong)key16 << 32 | (ulong)i7;
    int first18 = i7 & -64;
    int end20 = first18 + min(64, n19 - first18);
    int place21 = first18;
    for (int other = first18; other < end20; other++) {
        const int i23 = other;
        int v25 = v9 * n24 + i23;
        float v26 = a1[v25];
        uint v27 = as_uint(v26);
        uint v28 = v27 & ~((uint)1 << 31);
        uint v29 = -(v27 >> 31);
        uint key30 = (((uint)1 << 31) + ((v28 ^ v29) - v29)) | -(uint)(v28 > 0x7F800000u);
        ulong v31 = (ulong)key30 << 32 | (ulong)i23;
        place21 += (v31 < v17);
    }
    const int i33 = place21;
    const int i35 = (int)v17;
    long v36 = (long)i35;
    int v38 = v9 * n37 + i33;
    a0[v38] = v36;
}

// Check 2, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_532220059516fe0d11decb1d(
    int n1,
    __global const float* restrict a1,
    int n13,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    const int i5 = i3;
    float v6 = a1[i5];
    uint v7 = as_uint(v6);
    uint v8 = v7 & ~((uint)1 << 31);
    uint v9 = -(v7 >> 31);
    uint key10 = ~((((uint)1 << 31) + ((v8 ^ v9) - v9)) | -(uint)(v8 > 0x7F800000u));
    ulong v11 = (ulong)key10 << 32 | (ulong)i5;
    int first12 = i5 & -64;
    int end14 = first12 + min(64, n13 - first12);
    int place15 = first12;
    for (int other = first12; other < end14; other++) {
        const int i17 = other;
        float v18 = a1[i17];
        uint v19 = as_uint(v18);
        uint v20 = v19 & ~((uint)1 << 31);
        uint v21 = -(v19 >> 31);
        uint key22 = ~((((uint)1 << 31) + ((v20 ^ v21) - v21)) | -(uint)(v20 > 0x7F800000u));
        ulong v23 = (ulong)key22 << 32 | (ulong)i17;
        place15 += (v23 < v11);
    }
    const int i25 = place15;
    const int i27 = (int)v11;
    long v28 = (long)i27;
    a0[i25] = v28;
}
